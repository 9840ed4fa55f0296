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

    /* Control modules. */

    /* Cut-scenes. */
    {"Hold a click or press {key} to skip", "长按鼠标或按 {key} 跳过"},
    {"Hold a click to skip", "长按鼠标跳过"},

    /* Typing. */

    /* Menus. */
    {"Play", "开始游戏"},
    {"Resume", "继续游戏"},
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
