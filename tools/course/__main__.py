import argparse

from tools.course.checking import faults_of
from tools.course.recipe import SHIPPED, build_recipe, find_recipes, make_document, to_text


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.course",
        description="Rewrite the shipped challenges from their recipes, and check them.",
    )
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: all of them")
    recipes = find_recipes()
    slugs = parser.parse_args().slugs or list(recipes)
    if unknown := [slug for slug in slugs if slug not in recipes]:
        parser.error(f"no recipe makes {', '.join(unknown)}")
    is_sound = True
    for slug in slugs:
        recipe = build_recipe(slug)
        document = make_document(slug, recipe)
        text = to_text(document)
        (SHIPPED / f"{slug}.json").write_text(text, encoding="utf-8", newline="\n")
        print(f"wrote {slug}.json")
        for fault in faults_of(recipe, document):
            is_sound = False
            print(f"  {slug}: {fault}")
    parser.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
