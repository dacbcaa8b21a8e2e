import { useEffect, useState } from 'react';

/**
 * The latest answer to `load`, asked again `intervalMs` after each answer while the page is in sight.
 * `load` must keep its identity between renders.
 */
export function usePolled<T>(load: () => Promise<T>, intervalMs: number): { value?: T; error?: string } {
  const [state, setState] = useState<{ value?: T; error?: string }>({});

  useEffect(() => {
    let mounted = true;
    let timer: number | undefined;
    async function poll(): Promise<void> {
      if (!document.hidden) {
        const next = await load().then(
          (value) => ({ value }),
          (error: Error) => ({ error: error.message }),
        );
        if (!mounted) return;
        setState(next);
      }
      timer = window.setTimeout(poll, intervalMs);
    }
    void poll();
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  }, [load, intervalMs]);

  return state;
}
