import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { links } from '../route';

/** Names the tab and takes the focus, as loading a new page would. */
export function Heading({ children, tab = children }: { children: string; tab?: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => void (document.title = `${tab} · turnhall`), [tab]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Intro({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="intro">
      <Heading>{title}</Heading>
      <p>{children}</p>
    </div>
  );
}

export function DeadEnd({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <>
      <Intro title={title}>{children}</Intro>
      <a class="button primary" href={links.home}>
        Back to the hall
      </a>
    </>
  );
}
