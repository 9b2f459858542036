import "./Downloads.css";
import { t } from "../i18n";

interface DownloadsProps {
  label: string;
  /** Without the file's ending. */
  path: string;
  query?: string;
}

/** One table, for a spreadsheet. */
export function Downloads({ label, path, query = "" }: DownloadsProps) {
  return (
    <span class="versus-downloads">
      <span class="muted">{label}</span>
      {Object.entries({ xlsx: "Excel", csv: "CSV" }).map(([ending, kind]) => (
        <a
          key={ending}
          class="button small"
          href={`${path}.${ending}${query}`}
          aria-label={`${label} (${kind})`}
        >
          {kind}
        </a>
      ))}
    </span>
  );
}

export function DownloadsByName({ path }: { path: string }) {
  return <Downloads label={t("Sorted by family name")} path={path} query="?order=family" />;
}
