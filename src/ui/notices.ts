import { signal } from "@preact/signals-core";
import type { Values } from "../text/text.ts";

export interface Toast {
  /** A message id, from an area that is already loaded. */
  readonly text: string;
  readonly values?: Values;
  /** A toast with a button, or one that `stays`, remains until it is dismissed. */
  readonly button?: { readonly text: string; readonly run: () => void };
  readonly stays?: boolean;
}

/** Short messages that belong to no one screen. */
export class Notices {
  readonly toasts = signal<readonly Toast[]>([]);

  /** A second toast with the same text replaces the first. */
  toast(toast: Toast): void {
    this.toasts.value = [...this.toasts.peek().filter(({ text }) => text !== toast.text), toast];
  }

  dismiss(text: string): void {
    this.toasts.value = this.toasts.peek().filter((toast) => toast.text !== text);
  }
}
