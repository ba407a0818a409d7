import { scaleBand, scaleLinear } from "d3-scale";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Bar } from "../../simulate/tally.ts";
import { count, grouped } from "../../text/numbers.ts";
import { useSize } from "./hooks.ts";

const HEIGHT = 260;
const TOP = 14;
const FLOOR = HEIGHT - 30;
const MOST_POINTS = 200;

/** The steps from 0 to `last`, thinned if there are more than a chart can show. */
export function sampleSteps(last: number): number[] {
  const gaps = Math.min(last, MOST_POINTS);
  return Array.from({ length: gaps + 1 }, (_, point) => Math.round((point * last) / (gaps || 1)));
}

interface ChartProps {
  readonly title: string;
  /** What the picture says, for someone who cannot see it. */
  readonly inWords: string;
  readonly top: number;
  readonly legend?: ComponentChildren;
  /** Draws between the given sides, with `y` placing a value. */
  readonly draw: (sides: [number, number], y: (value: number) => number) => ComponentChildren;
}

function Chart({ title, inWords, top, legend, draw }: ChartProps): VNode {
  const figure = useRef<HTMLElement>(null);
  const { width } = useSize(figure);
  const y = scaleLinear([0, Math.max(top, 2)], [FLOOR, TOP]).nice(5);
  const ticks = y.ticks(5).filter(Number.isInteger);
  const left = 14 + 8 * grouped(ticks.at(-1) ?? 0).length;
  return (
    <figure ref={figure} class="chart">
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={inWords}>
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(${left} ${y(tick)})`}>
            <line x2={width - left} />
            <text x={-8} dy="0.32em" text-anchor="end">
              {grouped(tick)}
            </text>
          </g>
        ))}
        {draw([left + 8, width - 18], y)}
      </svg>
      {legend}
    </figure>
  );
}

function Label({ x, text }: { x: number; text: string | number }): VNode {
  return (
    <text x={x} y={FLOOR + 20} text-anchor="middle">
      {text}
    </text>
  );
}

interface LineChartProps {
  readonly title: string;
  readonly unit: string;
  readonly steps: readonly number[];
  readonly lastStep: number;
  readonly lines: readonly { readonly name: string; readonly values: readonly number[] }[];
}

export function LineChart({ title, unit, steps, lastStep, lines }: LineChartProps): VNode {
  const changes = lines.map(({ name, values }) => `${name} from ${values[0]} to ${values.at(-1)}`);
  const draw: ChartProps["draw"] = (sides, y) => {
    const x = scaleLinear([0, Math.max(lastStep, 1)], sides);
    const ticks = x.ticks((sides[1] - sides[0]) / 80).filter(Number.isInteger);
    return [
      ticks.map((tick) => <Label key={tick} x={x(tick)} text={tick} />),
      lines.map(({ name, values }, line) => {
        const points = values.map((value, at) => [x(steps[at] as number), y(value)] as const);
        return (
          <g key={name} class={`line line-${line}`}>
            <polyline points={points.join(" ")} />
            {points.slice(lastStep > 40 ? -1 : 0).map(([cx, cy]) => (
              <circle key={cx} cx={cx} cy={cy} r={4} />
            ))}
          </g>
        );
      }),
    ];
  };
  const legend = (
    <p class="legend">
      {lines.map(({ name, values }, line) => (
        <span key={name} class={`line-${line}`}>
          {name}: {grouped(values.at(-1) ?? 0)}
        </span>
      ))}
      after {count(steps.at(-1) ?? 0, unit)}
    </p>
  );
  const top = Math.max(...lines.flatMap((line) => line.values));
  const inWords = `In ${count(steps.at(-1) ?? 0, unit)}: ${changes.join(", ")}.`;
  return <Chart title={title} inWords={inWords} top={top} legend={legend} draw={draw} />;
}

export function Histogram({ title, bars }: { title: string; bars: readonly Bar[] }): VNode {
  const labels = bars.map((bar) => bar.label);
  const draw: ChartProps["draw"] = (sides, y) => {
    const x = scaleBand(labels, sides).padding(0.15);
    const labelEvery = Math.ceil((10 + 8 * (labels.at(-1)?.length ?? 0)) / x.step());
    return bars.map(({ label, games }, at) => {
      const height = games > 0 ? Math.max(FLOOR - y(games), 1.5) : 0;
      const left = x(label) as number;
      return (
        <g key={label}>
          <rect
            class="bar"
            x={left}
            y={FLOOR - height}
            width={x.bandwidth()}
            height={height}
            rx={2}
          >
            <title>{`${label}: ${count(games, "game")}`}</title>
          </rect>
          {at % labelEvery === 0 && <Label x={left + x.bandwidth() / 2} text={label} />}
        </g>
      );
    });
  };
  const inWords = bars.map(({ label, games }) => `${label}: ${count(games, "game")}`).join("; ");
  return (
    <Chart
      title={title}
      inWords={inWords}
      top={Math.max(...bars.map((bar) => bar.games))}
      draw={draw}
    />
  );
}
