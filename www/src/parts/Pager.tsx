import { formatCount } from "../text";
import { Icon } from "./Icon";

interface Props {
  noun: string;
  first: number;
  size: number;
  total: number;
  onTurn: (first: number) => void;
}

export function Pager({ noun, first, size, total, onTurn }: Props) {
  if (total <= size) return null;
  const last = Math.floor((total - 1) / size) * size;
  // Not `disabled`, which would drop the focus of the button that was just pressed.
  const turn = (label: string, to: number, icon?: "left" | "right") => (
    <button
      type="button"
      aria-label={`${label} ${noun}`}
      aria-disabled={to === first}
      onClick={() => to !== first && onTurn(to)}
    >
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
  return (
    <div class="pager">
      <span>
        {formatCount(first + 1)}–{formatCount(Math.min(first + size, total))} of {formatCount(total)}
      </span>
      {turn("First", 0)}
      {turn("Previous", Math.max(0, first - size), "left")}
      {turn("Next", Math.min(last, first + size), "right")}
      {turn("Last", last)}
    </div>
  );
}
