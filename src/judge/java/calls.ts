// Which of a Java program's methods call which, and what each does. Calls go by name and number of
// arguments, so a method may seem to call more than it does, but never less.
import type { SyntaxNode } from "@lezer/common";
import memoize from "memoize";
import { codeOnly, words } from "../../text/code.ts";
import {
  childrenOf,
  type JavaClass,
  type JavaFile,
  type JavaMethod,
  nodesIn,
} from "../../text/java.ts";

/** Each action: the library methods that perform it, and the operators that do. */
const ACTIONS = {
  reads: { calls: /^(nextInt\/0|next\/0|nextLine|readLine|read\/0|readln|showInputDialog)/ },
  parses: { calls: /^(next(Int|Long|Double)\/0|parse[A-Z]|valueOf|Integer)/ },
  rolls: { calls: /^(nextInt\/[12]|random\/|nextDouble|nextLong\/[12]|ints\/|doubles\/|shuffle)/ },
  prints: { calls: /^print(f|ln)?\//, signs: /\bout ?\./ },
  testsParity: { calls: /^floorMod/, signs: /% ?=? ?2\b|& ?1\b/ },
  // Rounding up to an even pile at the same time divides by four.
  halves: { calls: /^floorDiv/, signs: /\/ ?=? ?[24]\b|>> ?=? ?[12]\b|\* ?=? ?0?\.5\b/ },
  looksAtNeighbor: { calls: /^(rotate|getLast|removeLast)/, signs: /[-+] ?1\b|\b1 ?\+|% ?[a-z]/ },
} satisfies Record<string, { calls: RegExp; signs?: RegExp }>;

/** To use the piles is to name or make an array or a collection. */
export type Action = keyof typeof ACTIONS | "usesPiles";

const COLLECTION =
  /^(?!String|char)\w+ ?(\[|\.\.\.)|^[\w.]*(List|Vector|Deque|Queue|Stack|Map)\b|^\w+ \w+ ?\[/;
const DECLARATION =
  /^(FieldDeclaration|LocalVariableDeclaration|FormalParameter|SpreadParameter|RecordComponent)$/;
const CALL =
  /^(Method(Invocation|Reference)|ObjectCreationExpression|ExplicitConstructorInvocation)$/;

interface Call {
  readonly name: string;
  /** Unknown for a reference, as in `this::deal`. */
  readonly count?: number;
}

export class JavaProgram {
  readonly classes: readonly JavaClass[];
  readonly methods: readonly JavaMethod[];
  private readonly collections: ReadonlySet<string>;

  constructor(readonly files: readonly JavaFile[]) {
    this.classes = files.flatMap(({ classes }) => classes);
    this.methods = this.classes.flatMap(({ methods }) => methods);
    this.collections = new Set(files.flatMap(collectionsIn));
  }

  /** The program's own methods that this one calls, in the order of the source. */
  calledBy(method: JavaMethod): JavaMethod[] {
    return this.read(method).callees;
  }

  /** These methods, and all that they can reach. */
  reachedFrom(...methods: JavaMethod[]): JavaMethod[] {
    const reached = new Set(methods);
    for (const method of reached) for (const callee of this.calledBy(method)) reached.add(callee);
    return [...reached];
  }

  /** With those that Java itself may call: from a field's initializer, or through an interface. */
  reachable(main: JavaMethod): JavaMethod[] {
    const initializers = this.classes.flatMap(({ node, file }) =>
      childrenOf(node.lastChild)
        .filter(({ name }) => /^(FieldDeclaration|Block|StaticInitializer)$/.test(name))
        .flatMap((part) => callsIn(part, file).flatMap((call) => this.targetsOf(call))),
    );
    const overrides = this.methods.filter(({ name }) =>
      /^(toString|run|accept|test|get|apply|call)$/.test(name),
    );
    return this.reachedFrom(main, ...initializers, ...overrides);
  }

  doesItself(method: JavaMethod, action: Action): boolean {
    return this.read(method).actions.includes(action);
  }

  /** Whether it performs all of these, by itself or through its helpers. */
  does(method: JavaMethod, ...actions: Action[]): boolean {
    const reached = this.reachedFrom(method);
    return actions.every((action) => reached.some((each) => this.doesItself(each, action)));
  }

  private targetsOf({ name, count }: Call): JavaMethod[] {
    const fits = ({ parameters }: JavaMethod): boolean =>
      count === undefined ||
      parameters.length === count ||
      Boolean(parameters.at(-1)?.type.endsWith("[]") && count >= parameters.length - 1);
    return this.methods.filter((method) => method.name === name && fits(method));
  }

  private readonly read = memoize((method: JavaMethod) => {
    const { node, file } = method;
    const calls = callsIn(node, file);
    const code = codeOnly(file.textOf(method.body)).replace(/\s+/g, " ");
    const ofLibrary = calls.filter((call) =>
      this.targetsOf(call).every((target) => target === method),
    );
    const actions = Object.entries<{ calls: RegExp; signs?: RegExp }>(ACTIONS)
      .filter(
        ([, { calls, signs }]) =>
          signs?.test(code) ||
          ofLibrary.some(({ name, count }) => calls.test(`${name}/${count ?? 0}`)),
      )
      .map(([action]) => action as Action)
      // An iterator has a `next`, as a Scanner does.
      .filter((action) => action !== "reads" || !/iterator/i.test(code));
    if (COLLECTION.test(method.returns) || words(code).some((word) => this.collections.has(word)))
      actions.push("usesPiles");
    return { callees: calls.flatMap((call) => this.targetsOf(call)), actions };
  });
}

/** The names of the variables that hold many values. */
function collectionsIn(file: JavaFile): string[] {
  return nodesIn(file.root, DECLARATION).flatMap((declaration) => {
    const parts = childrenOf(declaration).filter(({ name }) => name !== "Modifiers");
    const text = parts
      .map((part) => file.textOf(part))
      .join(" ")
      .replace(/^var .*?= ?new /s, "");
    const names = parts.map((part) =>
      part.name === "Definition" ? file.textOf(part) : file.nameOf(part),
    );
    return COLLECTION.test(text) ? names.filter(Boolean) : [];
  });
}

/** In the order that they are made: a call's arguments come before it. */
function callsIn(root: SyntaxNode, file: JavaFile): Call[] {
  return nodesIn(root, CALL)
    .sort((a, b) => a.to - b.to)
    .map((node) => {
      const list = node.getChild("ArgumentList");
      const name = file.textOf(
        node.getChild("MethodName") ?? (list ? list.prevSibling : node.lastChild),
      );
      return {
        name: (constructorMeantBy(name, node, file) ?? name).replace(/<.*|.*\./gs, ""),
        count: list ? childrenOf(list).length : undefined,
      };
    });
}

/** The class that `this(...)` or `super(...)` constructs. */
function constructorMeantBy(word: string, call: SyntaxNode, file: JavaFile): string | undefined {
  if (word !== "this" && word !== "super") return undefined;
  const own = file.classesAround(call).at(-1);
  return word === "this" ? own?.name : file.textOf(own?.node.getChild("Superclass")?.lastChild);
}

/** A body of nothing, or of a bare `return 0;`, does no work. */
export function hasBody({ body }: JavaMethod): boolean {
  const isPlaceholder = (statement: SyntaxNode): boolean =>
    statement.name === "ReturnStatement" &&
    childrenOf(statement).every(({ name }) => /^(return|null|\w+Literal)$/.test(name));
  return !childrenOf(body).every(isPlaceholder);
}
