#include "play/language/built_in.h"

#include <string.h>

#include "base/text.h"

typedef struct BuiltIn {
    const char *english, *chinese;
} BuiltIn;

/* clang-format off */
static const BuiltIn sayings[] = {
    {"There is no way there.", "走不到那里。"},
    {"You see nothing special.", "没什么特别的。"},
    {"There is no answer.", "没有回应。"},
    {"Nothing happens.", "什么也没发生。"},
    {"That is no longer possible.", "现在已经不行了。"},
    {"You see:", "你看到："},
    {"Places:", "地点："},
    {"Ways out:", "出口："},
    {"Keys:", "按键："},
    {"You carry:", "你带着："},
    {"You carry nothing.", "你什么也没带。"},
    {"equipped", "已装备"},
};

static const BuiltIn interface[] = {
    /* Speech, choices and the inventory. */
    {"Use on…", "用于…"},
    {"Use {thing} on…", "将{thing}用于…"},
    {"Use {item} on {thing}", "对{thing}使用{item}"},
    {"Press", "按下"},
    {"Go", "前往"},
    {"Interact", "互动"},
    {"Take", "拾取"},
    {"Take {thing}", "拾取{thing}"},
    {"Talk", "交谈"},
    {"Talk to {thing}", "与{thing}交谈"},
    {"Use", "使用"},
    {"Use {thing}", "使用{thing}"},
    {"Attack", "攻击"},
    {"Attack {thing}", "攻击{thing}"},
    {"Look", "查看"},
    {"Look at {thing}", "查看{thing}"},
    {"Equip", "装备"},
    {"Unequip", "卸下"},
    {"Drop", "丢下"},
    {"Got {thing}", "获得{thing}"},
    {"Lost {thing}", "失去{thing}"},
    {"OK", "确定"},
    {"Dialogue", "对话记录"},
    {"Close", "关闭"},
    {"The End", "剧终"},

    /* Control modules. */

    /* Cut-scenes. */
    {"Hold a click or press {key} to skip", "长按鼠标或按 {key} 跳过"},
    {"Press {key} to skip", "按 {key} 跳过"},
    {"Hold a click to skip", "长按鼠标跳过"},

    /* The debug overlay. */
    {"Walk cells", "行走格"},
    {"Foundations", "基线"},
    {"Bodies", "碰撞体"},
    {"Triggers", "触发区"},
    {"Paths", "路径"},
    {"Names", "名称"},
    {"Repainted areas", "重绘区域"},
    {"Frame times", "帧耗时"},
    {"Messages", "消息"},
    {"Console", "控制台"},
    {"Frames a second", "每秒帧数"},
    {"Ticks", "逻辑"},
    {"Painting", "绘制"},
    {"Pixels painted", "绘制的像素"},
    {"Slowest frame", "最慢的一帧"},
    {"No messages yet", "还没有消息"},
    {"Type a command, or help", "输入命令，或输入 help"},

    /* Typing. */
    {"Undo", "撤销"},
    {"Redo", "重做"},
    {"Cut", "剪切"},
    {"Copy", "复制"},
    {"Paste", "粘贴"},
    {"Select all", "全选"},

    /* Menus. */
    {"Continue", "继续游戏"},
    {"New game", "新游戏"},
    {"Load", "读取存档"},
    {"Save", "保存游戏"},
    {"Settings", "设置"},
    {"Quit", "退出"},
    {"Paused", "已暂停"},
    {"Resume", "返回游戏"},
    {"Title screen", "标题画面"},
    {"Play again", "再玩一次"},
    {"Back", "返回"},
    {"Cancel", "取消"},
    {"Delete", "删除"},
    {"Replace", "覆盖"},
    {"Slot {number}", "存档 {number}"},
    {"Autosave", "自动存档"},
    {"Quick save", "快速存档"},
    {"Empty", "空"},
    {"Damaged", "已损坏"},
    {"From a later version", "来自更新的版本"},
    {"Nothing is saved yet.", "还没有存档。"},
    {"Saved.", "已保存。"},
    {"Replace this save?", "要覆盖这个存档吗？"},
    {"Delete this save for good?", "要永久删除这个存档吗？"},
    {"What you have done since the last save will be lost.", "上次保存之后的进度将会丢失。"},
    {"The game could not be saved.", "无法保存游戏。"},
    {"The game could not be loaded.", "无法读取存档。"},
    {"The settings could not be saved.", "无法保存设置。"},
    {"That could not be done.", "无法完成此操作。"},
    {"General", "常规"},
    {"Sound", "声音"},
    {"Controls", "操作"},
    {"Language", "语言"},
    {"Original", "原文"},
    {"Text size", "文字大小"},
    {"Text speed", "文字速度"},
    {"Full screen", "全屏"},
    {"Volume", "总音量"},
    {"Music", "音乐"},
    {"Effects", "音效"},
    {"Voices", "语音"},
    {"Keyboard", "键盘"},
    {"Gamepad", "手柄"},
    {"Press a key", "请按键"},
    {"Press a button", "请按按钮"},
    {"Escape cancels, and Delete clears.", "按 Esc 取消，按 Delete 清除。"},
    {"Swapped with “{deed}”.", "已与“{deed}”互换。"},
    {"Reset the controls", "恢复默认按键"},
    {"Move left", "向左移动"},
    {"Move right", "向右移动"},
    {"Move up", "向上移动"},
    {"Move down", "向下移动"},
    {"Act", "互动"},
    {"Inventory", "物品栏"},
    {"Show what can be used", "显示可互动物体"},
    {"Past dialogue", "对话记录"},
    {"Skip a cut-scene", "跳过过场"},
    {"Pause", "暂停"},

    /* On a server. */
    {"Name", "名字"},
    {"Password", "密码"},
    {"Password again", "再输一次密码"},
    {"The two passwords differ.", "两次输入的密码不一致。"},
    {"Log in", "登录"},
    {"Log out", "退出登录"},
    {"Make an account", "注册账号"},
    {"Make the account", "注册"},
    {"I have an account", "我已有账号"},
    {"One moment…", "请稍候…"},
    {"This server has a new certificate", "此服务器的证书已更换"},
    {"Its operator may have replaced it, or someone may be passing as the server to steal your password. "
     "Go on only if the operator gives you this fingerprint:", "可能是管理员更换了证书，也可能有人冒充服务器窃取密码。请先向管理员核对这个指纹："},
    {"Leave", "离开"},
    {"Trust it", "信任"},
    {"Fetching the game…", "正在下载游戏…"},
    {"Reconnecting…", "正在重新连接…"},
    {"Menu", "菜单"},
    {"Chat", "聊天"},
    {"Here", "附近"},
    {"Everyone", "所有人"},
    {"{name} to all", "{name}对所有人"},
    {"{name} to you", "{name}对你"},
    {"To {name}", "对{name}"},
    {"Say something, or /help", "说点什么，或输入 /help"},
    {"/say TEXT, /shout TEXT, /tell NAME TEXT, /reply TEXT or /who", "/say 内容、/shout 内容、/tell 名字 内容、/reply 内容 或 /who"},
};
/* clang-format on */

/* Those of Taiwan, Hong Kong and Macao write otherwise. */
static bool is_simplified_chinese(const char *language) {
    static const char *const tags[] = {"zh", "zh-cn", "zh-sg", "zh-hans", "zh-hans-cn", "zh-hans-sg"};
    for (int32_t i = 0; i < COUNT_OF(tags); i++)
        if (text_same_folded(tags[i], language)) return true;
    return false;
}

static const char *find_in(const BuiltIn *table, int32_t count, const char *text) {
    for (int32_t i = 0; i < count; i++)
        if (strcmp(table[i].english, text) == 0) return table[i].chinese;
    return NULL;
}

const char *built_in_find(const char *language, const char *text) {
    if (!is_simplified_chinese(language)) return NULL;
    const char *found = find_in(sayings, COUNT_OF(sayings), text);
    return found ? found : find_in(interface, COUNT_OF(interface), text);
}

void built_in_add_to(Template *template) {
    for (int32_t i = 0; i < COUNT_OF(interface); i++)
        template_add(template, "", interface[i].english, "In the engine's own interface.", (Place){0});
}
