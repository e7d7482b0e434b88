import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice, Working } from "./notice.tsx";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const Unavailable: FunctionComponent<Props> = () => (
    <Notice tone="bad">This part of the site couldn't be loaded. Check the connection, then reload the page.</Notice>
  );
  return (props) => {
    const [Loaded, setLoaded] = useState<FunctionComponent<Props> | undefined>(undefined);
    useEffect(() => {
      fetch()
        .catch(() => Unavailable)
        .then((component) => setLoaded(() => component));
    }, []);
    return Loaded ? <Loaded {...props} /> : <Working>Loading…</Working>;
  };
}
