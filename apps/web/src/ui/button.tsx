import type { ComponentProps } from "react";
import styles from "./button.module.css";

interface ButtonProps extends Omit<ComponentProps<"button">, "className"> {
  look?: "primary" | "default" | "quiet";
  /** For a button that holds only an icon. */
  round?: boolean;
}

export function Button({ look = "default", round = false, ...rest }: ButtonProps) {
  return <button type="button" className={styles.button} data-look={look} data-round={round} {...rest} />;
}
