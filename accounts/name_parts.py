"""Telling a given name from a family name, where a class list did not."""

import re
from typing import NamedTuple

HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = "\u3041-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
# Written family name first, often with no space, and with no such thing as an initial.
EAST_ASIAN = re.compile(rf"[{HAN}{KANA}{HANGUL} ]+")
SUFFIXES = re.compile(r"(?:[ ,]+(?:(?i:[js]n?r|j[uú]nior)|II|III|IV)\.?)+$")
# Tell a whole name of two characters from a given name of two.
COMMON_FAMILY_NAMES = (
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝宋唐许許韩韓邓鄧冯馮"
    "曹彭曾肖田董潘袁蔡蒋蔣余于杜叶葉程魏苏蘇吕呂丁任卢盧姚沈钟鍾姜崔谭譚陆陸范汪廖石金韦贾夏付"
    "方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常김이박최정강조윤장임한오"
)


class NameParts(NamedTuple):
    given: str
    family: str


def is_east_asian(text: str) -> bool:
    return bool(EAST_ASIAN.fullmatch(text))


def parts_of(name: str, given: str = "", family: str = "") -> NameParts:
    """A guess errs towards the family name, which is the part that is kept private."""
    if given and family:
        return NameParts(_without(given, family), family)
    if given == name and len(name) == 2 and name[0] not in COMMON_FAMILY_NAMES:
        return NameParts(name, "")
    if is_east_asian(name):
        return _east_asian_parts(name)
    first, *rest = re.split(r"[ ·・]", name, maxsplit=1)
    return NameParts(first.rstrip(","), "".join(rest))


def last_word_of(family: str) -> str:
    """Not counting a "Jr." or a "III"."""
    return SUFFIXES.sub("", f" {family}").rpartition(" ")[2]


def rewritten(name: str, old: NameParts, new: NameParts) -> str:
    """The whole name with new parts, in the order that it had."""
    if is_east_asian(name + new.given + new.family) and name.startswith(old.family):
        return (" " if " " in name else "").join([new.family, new.given]).strip()
    return f"{new.given} {new.family}".strip()


def _without(given: str, family: str) -> str:
    """Someone may have typed the whole name as the given name."""
    if is_east_asian(given) and len(given) > 2:
        return given.removeprefix(family).strip() or given
    return given.removesuffix(f" {family}")


def _east_asian_parts(name: str) -> NameParts:
    first, _, rest = name.partition(" ")
    if rest:
        is_turned_round = len(first) > 1 and len(rest) == 1 and rest in COMMON_FAMILY_NAMES
        return NameParts(first, rest) if is_turned_round else NameParts(rest, first)
    if japanese := re.fullmatch(rf"([{HAN}]+)([{KANA}].*)", name):
        return NameParts(japanese[2], japanese[1])
    if len(name) == 1 or re.match(f"[{KANA}]", name):
        return NameParts(name, "")
    family_length = 1 if len(name) < 4 else 2
    return NameParts(name[family_length:], name[:family_length])
