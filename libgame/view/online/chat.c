#include "view/online/chat.h"

static void forget(Remark *remark) {
    free(remark->name);
    free(remark->text);
    *remark = (Remark){0};
}

bool chat_add(Chat *chat, RemarkType type, const char *name, const char *text, int64_t time) {
    Remark remark = {type, text_copy(name), text_copy(text), time};
    if (!remark.name || !remark.text) return forget(&remark), false;
    Remark *place = &chat->ring[chat->end++ % MAX_REMARKS];
    forget(place);
    *place = remark;
    return true;
}

const Remark *chat_at(const Chat *chat, int64_t serial) {
    return serial >= max64(chat->end - MAX_REMARKS, 0) && serial < chat->end
               ? &chat->ring[serial % MAX_REMARKS]
               : NULL;
}

void chat_free(Chat *chat) {
    for (int32_t i = 0; i < MAX_REMARKS; i++) forget(&chat->ring[i]);
    chat->end = 0;
}
