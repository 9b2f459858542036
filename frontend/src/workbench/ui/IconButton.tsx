import { Icon, type IconName } from "./Icon";

export function IconButton(props: { icon: IconName; label: string; onClick(): void }) {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="button small" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
