// The page that `verify --html` writes. It has no script, so it works wherever a CI service shows an artifact.

import type { Proof } from "gatewright";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import type { ShownFile } from "../../../js/cli/verify/shown-file";
import { ProofPart } from "../parts/Proof";
import base from "../styles/base.css?inline";
import parts from "../styles/parts.css?inline";
import own from "../styles/proof.css?inline";
import { visible, visibleLines } from "../text";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

function page(headline: string, body: ComponentChildren): string {
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content="gatewright verify" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${headline} · gatewright`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: base + parts + own }} />
      </head>
      <body>
        <main class="proof-page">
          <h1>{headline}</h1>
          {body}
        </main>
      </body>
    </html>,
  );
  return `<!doctype html>${html}\n`;
}

export function pageOfProof(label: string, summary: string, proof: Proof, files: ShownFile[]): string {
  return page(`${label}: ${visible(summary)}`, <ProofPart proof={proof} isDoubted={false} files={files} />);
}

export function pageWithoutVerdict(cause: string): string {
  return page("NOT VERIFIED: there is no verdict", <pre class="cause">{visibleLines(cause)}</pre>);
}
