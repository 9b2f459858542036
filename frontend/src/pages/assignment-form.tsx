import "../assignments/assignments.css";
import "../assignments/picker.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { pageData } from "../api/page";
import { type Offer, Offers, Order, Unvaried } from "../assignments/Picker";

const data = pageData<{ offers: Offer[]; chosen: string[]; limit: number }>("challenge-picker");
const picker = { ...data, chosen: signal(data.chosen) };
const offers = document.getElementById("challenge-offers");
const order = document.getElementById("challenge-order");
const unvaried = document.getElementById("unvaried");
if (offers && order && unvaried) {
  offers.replaceChildren();
  render(<Offers {...picker} />, offers);
  render(<Order {...picker} />, order);
  render(<Unvaried {...picker} />, unvaried);
}
