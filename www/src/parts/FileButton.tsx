import { useRef } from "preact/hooks";

interface Props {
  label: string;
  isPrimary?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, isPrimary, onFile }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={isPrimary ? "primary" : undefined} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Or else choosing the same file again would do nothing.
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
