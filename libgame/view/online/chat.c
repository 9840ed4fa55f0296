#include "view/online/chat.h"

static void forget(ChatLine *remark) {
    free(remark->name);
    free(remark->text);
    *remark = (ChatLine){0};
}

bool chat_add(Chat *chat, ChatLineType type, const char *name, const char *text, int64_t time) {
    ChatLine remark = {type, text_copy(name), text_copy(text), time};
    if (!remark.name || !remark.text) return forget(&remark), false;
    ChatLine *place = &chat->ring[chat->end++ % MAX_CHAT_LINES];
    forget(place);
    *place = remark;
    return true;
}

const ChatLine *chat_at(const Chat *chat, int64_t serial) {
    return serial >= max64(chat->end - MAX_CHAT_LINES, 0) && serial < chat->end
               ? &chat->ring[serial % MAX_CHAT_LINES]
               : NULL;
}

void chat_free(Chat *chat) {
    for (int32_t i = 0; i < MAX_CHAT_LINES; i++) forget(&chat->ring[i]);
    chat->end = 0;
}
