import * as blockly from "blockly/msg/zh-hans";

/** Blockly's own words, and those for screen readers that it leaves in English. */
export default {
  ...blockly,
  ANNOUNCE_CANT_SCROLL_FURTHER: "无法继续滚动。",
  ANNOUNCE_MOVE_AFTER: "正在把%1移到%2之后。",
  ANNOUNCE_MOVE_AROUND: "正在用%1包住%2。",
  ANNOUNCE_MOVE_BEFORE: "正在把%1移到%2之前。",
  ANNOUNCE_MOVE_CANCELED: "已取消移动。",
  ANNOUNCE_MOVE_INSIDE: "正在把%1移到%2里面。",
  ANNOUNCE_MOVE_OF: "%2的%1",
  ANNOUNCE_MOVE_TO: "正在把%1移到%2。",
  ANNOUNCE_MOVE_WORKSPACE: "正在工作区中移动%1。",
  ANNOUNCE_SCROLLED_DOWN: "已向下滚动。",
  ANNOUNCE_SCROLLED_LEFT: "已向左滚动。",
  ANNOUNCE_SCROLLED_RIGHT: "已向右滚动。",
  ANNOUNCE_SCROLLED_UP: "已向上滚动。",
  ARIA_LABEL_BUTTON: "按钮",
  ARIA_LABEL_HEADING: "标题",
  ARIA_TYPE_FIELD_DROPDOWN: "下拉列表",
  ARIA_TYPE_FIELD_INPUT: "输入框",
  ARIA_TYPE_FIELD_NUMBER: "数字",
  ARIA_TYPE_FIELD_TEXT_INPUT: "文本",
  CONTEXT_MENU_KEY: "≣ 菜单",
  FIELD_LABEL_EDIT_PREFIX: "编辑%1",
  FIELD_LABEL_EMPTY: "空",
  FIELD_LABEL_OPTION_INDEX: "选项 %1",
};
