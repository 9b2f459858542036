import "./Stars.css";
import { describeStars } from "../words";
import { Icon } from "./Icon";

export function Stars({ count }: { count: number }) {
  return (
    <span class="wb-stars" role="img" aria-label={describeStars(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
