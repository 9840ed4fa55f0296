#include "net/wire/packet.h"

#include <string.h>
#include <zstd.h>

#include "base/limits.h"

enum { PACKED = 0x80, LEAST_TO_PACK = 200, PACKING_LEVEL = 1, IDLE_ROOM = 512 };

/* A packet's members, in the order of its bytes: serial, number, code, name (N), to (T), text (x), target
 * (g), sender (f), params, command (C) and data. Each is a letter. */
static const char *const layouts[] = {
    [PACKET_HELLO] = "ncx",   [PACKET_REGISTER] = "Nx", [PACKET_LOGIN] = "Nx",   [PACKET_RESUME] = "Nd",
    [PACKET_COMMAND] = "sC",  [PACKET_LINE] = "sx",     [PACKET_SAY] = "scTx",   [PACKET_POST] = "sNgfp",
    [PACKET_FETCH] = "d",     [PACKET_WATCH] = "",      [PACKET_PING] = "n",     [PACKET_QUIT] = "",
    [PACKET_GREETING] = "nx", [PACKET_WELCOME] = "Nd",  [PACKET_REFUSED] = "cx", [PACKET_UPDATE] = "d",
    [PACKET_DONE] = "scx",    [PACKET_TEXT] = "x",      [PACKET_CHAT] = "cNTfx", [PACKET_POSTED] = "Ngfp",
    [PACKET_PIECE] = "d",     [PACKET_PONG] = "n",      [PACKET_BYE] = "cx",
};

/* Those that a client can send, by their numbers on the wire. */
static const CommandType commands[] = {COMMAND_CLICK, COMMAND_ACT, COMMAND_STEER, COMMAND_ORDER};

static bool has_point(CommandType type) {
    return type == COMMAND_CLICK || type == COMMAND_STEER;
}

static void put_command(Buffer *out, const Command *command) {
    int32_t number = 0;
    while (number < COUNT_OF(commands) && commands[number] != command->type) number++;
    out->failed |= number == COUNT_OF(commands);
    if (out->failed) return;
    wire_put(out, (uint64_t)number);
    wire_put_ref(out, command->target);
    if (has_point(command->type)) {
        wire_put_vec(out, command->point);
    } else {
        wire_put_text(out, command->name);
        wire_put_value(out, command->value);
    }
}

static void get_command(Intake *in, Command *command) {
    command->type = commands[wire_get(in, COUNT_OF(commands) - 1)];
    command->target = wire_get_ref(in);
    if (has_point(command->type)) {
        command->point = wire_get_vec(in);
    } else {
        command->name = wire_get_text(in);
        command->value = wire_get_value(in);
    }
}

static void put_params(Buffer *out, const Params *params) {
    wire_put(out, (uint64_t)params->count);
    for (int32_t i = 0; i < params->count; i++) {
        wire_put_text(out, params->items[i].name);
        wire_put_value(out, params->items[i].value);
    }
}

static void get_params(Intake *in, Params *params) {
    for (int32_t count = wire_get_count(in, MAX_PARAMS); count && !in->fault; count--) {
        const char *name = wire_get_text(in);
        Value value = wire_get_value(in);
        if (intake_need(in, text_is_name(name), "a parameter's name is no name"))
            (void)intake_got(in, params_set(params, name, value));
        value_drop(value);
    }
}

static void put_member(Buffer *out, const Packet *packet, char member) {
    switch (member) {
    case 's': wire_put(out, packet->serial); break;
    case 'n': wire_put(out, packet->number); break;
    case 'c': wire_put(out, packet->code); break;
    case 'N': wire_put_text(out, packet->name); break;
    case 'T': wire_put_text(out, packet->to); break;
    case 'x': wire_put_text(out, packet->text); break;
    case 'g': wire_put_ref(out, packet->target); break;
    case 'f': wire_put_ref(out, packet->sender); break;
    case 'p': put_params(out, &packet->params); break;
    case 'C': put_command(out, &packet->command); break;
    default:
        if (packet->data.size) buffer_add_bytes(out, (const char *)packet->data.bytes, packet->data.size);
    }
}

static void get_member(Intake *in, Packet *packet, char member) {
    bool scoped = packet->type == PACKET_SAY || packet->type == PACKET_CHAT;
    switch (member) {
    case 's': packet->serial = wire_get(in, UINT64_MAX); break;
    case 'n': packet->number = wire_get(in, UINT64_MAX); break;
    case 'c': packet->code = (uint32_t)wire_get(in, scoped ? CHAT_SCOPES - 1 : INT32_MAX); break;
    case 'N': packet->name = wire_get_text(in); break;
    case 'T': packet->to = wire_get_text(in); break;
    case 'x': packet->text = wire_get_text(in); break;
    case 'g': packet->target = wire_get_ref(in); break;
    case 'f': packet->sender = wire_get_ref(in); break;
    case 'p': get_params(in, &packet->params); break;
    case 'C': get_command(in, &packet->command); break;
    default: packet->data = wire_get_rest(in);
    }
}

/* Replaces what follows the type, if that is shorter packed. It stays as it is after any failure. */
static void pack(Packer *packer, Buffer *out, int32_t start) {
    int32_t size = out->bytes.count - start - 1;
    if (size < LEAST_TO_PACK || !ARRAY_RESERVE(&packer->packed.bytes, size)) return;
    if (!packer->context) packer->context = ZSTD_createCCtx();
    if (!packer->context) return;
    size_t packed = ZSTD_compressCCtx(packer->context, packer->packed.bytes.items, (size_t)size - 1,
                                      out->bytes.items + start + 1, (size_t)size, PACKING_LEVEL);
    if (ZSTD_isError(packed)) return;
    out->bytes.items[start] = (char)(out->bytes.items[start] | PACKED);
    buffer_cut(out, start + 1);
    buffer_add_bytes(out, packer->packed.bytes.items, packed);
}

void packet_write_packed(Packer *packer, Buffer *out, const Packet *packet) {
    int32_t start = out->bytes.count;
    wire_put(out, packet->type);
    for (const char *member = layouts[packet->type]; *member; member++) put_member(out, packet, *member);
    out->failed |= out->bytes.count - start > MAX_PACKET_BYTES;
    if (packer && !out->failed) pack(packer, out, start);

    uint8_t prefix[MAX_VARINT_BYTES];
    size_t size = (size_t)(out->bytes.count - start), length = (size_t)varint_spell(size, prefix);
    buffer_add_bytes(out, (const char *)prefix, length);
    if (out->failed) {
        buffer_cut(out, start);
        return;
    }
    memmove(out->bytes.items + start + length, out->bytes.items + start, size);
    memcpy(out->bytes.items + start, prefix, length);
}

void packet_write(Buffer *out, const Packet *packet) {
    packet_write_packed(NULL, out, packet);
}

void packer_free(Packer *packer) {
    ZSTD_freeCCtx(packer->context);
    packer->context = NULL;
    buffer_free(&packer->packed);
}

static void release_packet(Inbox *inbox) {
    Packet *packet = &inbox->packet;
    if (!has_point(packet->command.type)) value_drop(packet->command.value);
    params_free(&packet->params);
    *packet = (Packet){.name = "", .to = "", .text = ""};
    buffer_free(&inbox->unpacked);
}

/* Forgets what has been read. */
static void tidy(Inbox *inbox) {
    Buffer *bytes = &inbox->bytes;
    int32_t left = bytes->bytes.count - inbox->taken;
    if (inbox->taken) memmove(bytes->bytes.items, bytes->bytes.items + inbox->taken, (size_t)left);
    buffer_cut(bytes, left);
    inbox->taken = 0;
    if (!left && bytes->bytes.capacity > IDLE_ROOM) buffer_free(bytes);
}

bool inbox_add(Inbox *inbox, const void *bytes, size_t size) {
    release_packet(inbox);
    if (inbox->taken >= inbox->bytes.bytes.count / 2) tidy(inbox);
    if (size) buffer_add_bytes(&inbox->bytes, bytes, size);
    return !inbox->bytes.failed;
}

static int32_t limit_of(const Inbox *inbox) {
    return inbox->most ? min32(inbox->most, MAX_PACKET_BYTES) : MAX_PACKET_BYTES;
}

static bool check_size(const Inbox *inbox, uint64_t size, Error *error) {
    return size <= (uint64_t)limit_of(inbox) ||
           FAIL(error, ERROR_LIMIT, "a message has at most %d bytes", limit_of(inbox));
}

static bool unpack(Inbox *inbox, Blob *body, Error *error) {
    unsigned long long size = ZSTD_getFrameContentSize(body->bytes, body->size);
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN)
        return FAIL(error, ERROR_DATA, "a packed message does not tell its size");
    if (!check_size(inbox, size, error)) return false;
    if (!ARRAY_RESERVE(&inbox->unpacked.bytes, (int64_t)size + 1)) return FAIL_MEMORY(error);
    if (ZSTD_decompress(inbox->unpacked.bytes.items, size, body->bytes, body->size) != size)
        return FAIL(error, ERROR_DATA, "a packed message is damaged");
    *body = (Blob){(const uint8_t *)inbox->unpacked.bytes.items, size};
    return true;
}

static bool read_packet(Inbox *inbox, Blob frame, Error *error) {
    int32_t first = frame.size ? frame.bytes[0] : 0, type = inbox->from_server ? first & ~PACKED : first;
    if (type >= COUNT_OF(layouts) || !layouts[type] || (type >= PACKET_GREETING) != inbox->from_server)
        return FAIL(error, ERROR_DATA, "a %s sends no message of type %d",
                    inbox->from_server ? "server" : "client", type);
    Blob body = {frame.bytes + 1, frame.size - 1};
    if (first & PACKED && !unpack(inbox, &body, error)) return false;
    Packet *packet = &inbox->packet;
    Intake in = intake_over(body);
    packet->type = (PacketType)type;
    for (const char *member = layouts[type]; *member; member++) {
        get_member(&in, packet, *member);
        /* Every version begins these with its number, and may go on as it likes. */
        bool opening = type == PACKET_HELLO || type == PACKET_GREETING;
        if (opening && !in.fault && packet->number != PROTOCOL_VERSION) return true;
    }
    return intake_finish(&in, "a message", error);
}

bool inbox_next(Inbox *inbox, const Packet **packet, Error *error) {
    release_packet(inbox);
    *packet = NULL;
    Blob all = blob_of(&inbox->bytes);
    Intake in = intake_over((Blob){all.bytes + inbox->taken, all.size - (size_t)inbox->taken});
    bool cut_short = in.end - in.at < MAX_VARINT_BYTES;
    uint64_t size = wire_get(&in, UINT64_MAX);
    if (in.fault && !cut_short) return intake_finish(&in, "a message", error);
    if (!check_size(inbox, size, error)) return false;
    if (in.fault || size > (uint64_t)(in.end - in.at)) return tidy(inbox), true;
    inbox->taken = (int32_t)(in.at + size - all.bytes);
    if (!read_packet(inbox, (Blob){in.at, size}, error)) return false;
    *packet = &inbox->packet;
    return true;
}

void inbox_free(Inbox *inbox) {
    release_packet(inbox);
    buffer_free(&inbox->bytes);
    inbox->taken = 0;
}
