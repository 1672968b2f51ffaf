import { isDark, toggleTheme } from "../state/theme";
import { Icon } from "./Icon";

export function ThemeButton() {
  return (
    <button type="button" aria-label="Dark theme" aria-pressed={isDark.value} onClick={toggleTheme}>
      <Icon name="moon" />
    </button>
  );
}
