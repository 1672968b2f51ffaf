import { isDark } from "../state/theme";
import { Icon } from "./Icon";

export function ThemeButton() {
  const toggle = (): void => {
    isDark.value = !isDark.value;
  };
  return (
    <button type="button" aria-label="Dark theme" aria-pressed={isDark.value} onClick={toggle}>
      <Icon name="moon" />
    </button>
  );
}
