/* Languages by their own names, so that a player who cannot read the menus still finds theirs. */
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "view/menus/parts.h"

/* clang-format off */
static const char *const names[][2] = {
    {"ar", "العربية"}, {"be", "Беларуская"}, {"bg", "Български"}, {"bn", "বাংলা"}, {"ca", "Català"},
    {"cs", "Čeština"}, {"cy", "Cymraeg"}, {"da", "Dansk"}, {"de", "Deutsch"}, {"el", "Ελληνικά"},
    {"en", "English"}, {"en-GB", "English (UK)"}, {"en-US", "English (US)"}, {"eo", "Esperanto"},
    {"es", "Español"}, {"es-419", "Español (Latinoamérica)"}, {"es-MX", "Español (México)"}, {"et", "Eesti"},
    {"eu", "Euskara"}, {"fa", "فارسی"}, {"fi", "Suomi"}, {"fil", "Filipino"}, {"fr", "Français"},
    {"fr-CA", "Français (Canada)"}, {"ga", "Gaeilge"}, {"gl", "Galego"}, {"he", "עברית"}, {"hi", "हिन्दी"},
    {"hr", "Hrvatski"}, {"hu", "Magyar"}, {"id", "Bahasa Indonesia"}, {"is", "Íslenska"}, {"it", "Italiano"},
    {"ja", "日本語"}, {"ko", "한국어"}, {"lt", "Lietuvių"}, {"lv", "Latviešu"}, {"ms", "Bahasa Melayu"},
    {"nb", "Norsk bokmål"}, {"nl", "Nederlands"}, {"nn", "Norsk nynorsk"}, {"no", "Norsk"}, {"pl", "Polski"},
    {"pt", "Português"}, {"pt-BR", "Português (Brasil)"}, {"pt-PT", "Português (Portugal)"}, {"ro", "Română"},
    {"ru", "Русский"}, {"sk", "Slovenčina"}, {"sl", "Slovenščina"}, {"sr", "Српски"}, {"sv", "Svenska"},
    {"sw", "Kiswahili"}, {"ta", "தமிழ்"}, {"th", "ไทย"}, {"tr", "Türkçe"}, {"uk", "Українська"}, {"ur", "اردو"},
    {"vi", "Tiếng Việt"}, {"zh", "简体中文"}, {"zh-CN", "简体中文"}, {"zh-Hans", "简体中文"},
    {"zh-Hant", "繁體中文"}, {"zh-HK", "繁體中文（香港）"}, {"zh-TW", "繁體中文"},
};
/* clang-format on */

const char *language_name(const char *code) {
    char tag[KEY_NAME_SIZE];
    (void)snprintf(tag, sizeof tag, "%s", code);
    for (size_t length = strlen(tag); length; tag[--length] = 0) {
        if (code[length] && language_fold(code[length]) != '-') continue;
        for (int32_t i = 0; i < COUNT_OF(names); i++)
            if (language_is(names[i][0], tag, length)) return names[i][1];
    }
    return code;
}
