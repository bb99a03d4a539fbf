import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { Component, memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkBreaks from "remark-breaks";
import type { Processor } from "unified";
import styles from "./markdown.module.css";
import { Table } from "./table.tsx";

/** Not all of GFM: it would also make links of bare addresses in people's text (G7). */
function tablesAndStrikethrough(this: Processor) {
  Object.assign(this.data(), {
    micromarkExtensions: [gfmTable(), gfmStrikethrough()],
    fromMarkdownExtensions: [gfmTableFromMarkdown(), gfmStrikethroughFromMarkdown()],
  });
}

const safeUrl = (url: string) => (/^(https?:\/\/|mailto:)/i.test(url) ? url : undefined);

const components: Components = {
  a: ({ href, children }) =>
    href ? (
      <a href={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // Loading an image would tell its host who is reading, and whatever was put in its address.
  img: ({ alt }) => alt,
  table: Table,
};

/** Raw HTML is shown as the text that it is. */
export const Markdown = memo(function Markdown({ source }: { source: string }) {
  return (
    <div className={styles.markdown}>
      <PlainOnFailure source={source}>
        <ReactMarkdown
          remarkPlugins={[tablesAndStrikethrough, remarkBreaks]}
          components={components}
          urlTransform={safeUrl}
        >
          {source}
        </ReactMarkdown>
      </PlainOnFailure>
    </div>
  );
});

/** Markdown nested thousands deep overflows the stack. Being in the history, it would break every later visit too. */
class PlainOnFailure extends Component<{ source: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <pre>{this.props.source}</pre> : this.props.children;
  }
}
