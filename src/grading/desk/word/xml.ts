// Reading and writing Word's XML. Names are local, because a strict document has other namespaces.

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  return Array.from(parent?.childNodes ?? [])
    .filter((node): node is Element => node.nodeType === node.ELEMENT_NODE)
    .filter((child) => name === undefined || child.localName === name);
}

export function descendantsOf(root: Element | undefined, name: string): Element[] {
  return Array.from(root?.getElementsByTagNameNS("*", name) ?? []);
}

/** The element at the end of a path of names. */
export function find(start: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], start);
}

export function attribute(element: Element | undefined, name = "val"): string | undefined {
  return element?.getAttributeNodeNS(element.namespaceURI, name)?.value;
}

export function indexBy(elements: Element[], name: string): Map<string | undefined, Element> {
  return new Map(elements.map((element) => [attribute(element, name), element]));
}

/** A new element for the document that holds `near`. */
export function create(near: Element, name: string, attributes: object = {}): Element {
  const { namespaceURI, prefix } = near.ownerDocument.documentElement;
  const element = near.ownerDocument.createElementNS(namespaceURI, `${prefix}:${name}`);
  for (const [key, value] of Object.entries(attributes))
    element.setAttributeNS(namespaceURI, `${prefix}:${key}`, String(value));
  return element;
}

/** A run is Word's name for a piece of text in one style. */
export function createRun(near: Element, text: string, style?: string): Element {
  const run = create(near, "r");
  if (style)
    run.appendChild(create(near, "rPr")).appendChild(create(near, "rStyle", { val: style }));
  run.appendChild(create(near, "t")).textContent = text;
  return run;
}
