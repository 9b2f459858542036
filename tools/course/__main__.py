import argparse

from tools.course.recipe import SHIPPED, find_recipes, make_document, to_text


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.course",
        description="Rewrite the shipped challenges from their recipes.",
    )
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: all of them")
    recipes = find_recipes()
    slugs = parser.parse_args().slugs or list(recipes)
    if unknown := [slug for slug in slugs if slug not in recipes]:
        parser.error(f"no recipe makes {', '.join(unknown)}")
    for slug in slugs:
        text = to_text(make_document(slug))
        (SHIPPED / f"{slug}.json").write_text(text, encoding="utf-8", newline="\n")
        print(f"wrote {slug}.json")


if __name__ == "__main__":
    main()
