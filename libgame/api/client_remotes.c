/* The handles of what is in a server's world. Each is made when the host first meets it. */
#include "api/arguments.h"
#include "api/client.h"
#include "base/clock.h"

enum { FIRST_SWEEP = 4096 };

/* Gives the handle of `ref`, or else 0 and the key to put it under. Refs whose keys clash take the next ones.
 */
static gm_handle look_up(HostClient *host, Ref ref, int32_t *key) {
    for (uint32_t next = (uint32_t)ref.slot + (uint32_t)ref.generation * UINT32_C(0x9e3779b1);; next++) {
        *key = (int32_t)(next & INT32_MAX);
        int32_t place = slot_map_get(&host->remote_places, *key);
        if (place == NONE) return 0;
        gm_handle handle = host->remotes.items[place];
        if (ref_equal(handles_find(&host->engine->handles, handle)->ref, ref)) return handle;
    }
}

void remotes_forget(HostClient *host) {
    for (int32_t i = 0; i < host->remotes.count; i++)
        handles_drop(&host->engine->handles, host->remotes.items[i]);
    ARRAY_FREE(&host->remotes);
    slot_map_free(&host->remote_places);
    host->next_sweep = 0;
}

/* Drops those that are out of sight, each time that they have doubled. The newer half is spared, since the
 * host may not have polled their events yet. */
static void sweep(HostClient *host) {
    Handles *handles = &host->engine->handles;
    Replica *replica = client_replica(host->client);
    const Session *session = replica ? replica_session(replica) : NULL;
    int32_t kept = 0, count = host->remotes.count, key;
    slot_map_clear(&host->remote_places); /* It keeps its room, so adding cannot fail. */
    for (int32_t i = 0; i < count; i++) {
        gm_handle handle = host->remotes.items[i];
        Ref ref = handles_find(handles, handle)->ref;
        if (i >= count / 2 || (session && session->kind->aspect(session, ref).name)) {
            (void)look_up(host, ref, &key);
            (void)slot_map_add(&host->remote_places, key, kept);
            host->remotes.items[kept++] = handle;
        } else {
            handles_drop(handles, handle);
        }
    }
    host->remotes.count = kept;
    host->next_sweep = kept + kept / 2;
}

bool remote_handle_of(HostClient *host, Ref ref, gm_handle *handle) {
    gm_engine *engine = host->engine;
    *handle = 0;
    if (!ref.generation) return true;
    int32_t key;
    *handle = look_up(host, ref, &key);
    if (*handle) return true;
    if (host->remotes.count >= max32(host->next_sweep, FIRST_SWEEP)) {
        sweep(host);
        (void)look_up(host, ref, &key);
    }
    if (!ARRAY_RESERVE(&host->remotes, host->remotes.count + 1) ||
        !slot_map_add(&host->remote_places, key, host->remotes.count))
        return FAIL_MEMORY(&engine->error);
    if (!handles_add(&engine->handles, GM_HANDLE_REMOTE, host, ref, handle, &engine->error)) {
        slot_map_remove(&host->remote_places, key);
        return false;
    }
    host->remotes.items[host->remotes.count++] = *handle;
    return true;
}

bool remote_ref_of(HostClient *host, gm_handle handle, Ref *ref) {
    Error *error = &host->engine->error;
    *ref = (Ref){0};
    if (!handle) return true;
    const HandleEntry *entry =
        handles_need(&host->engine->handles, handle, KIND_BIT(GM_HANDLE_REMOTE), error);
    if (!entry) return false;
    *ref = entry->ref;
    return entry->owner == host || FAIL(error, ERROR_HANDLE, "this is known to another client");
}

static bool ref_of_handle(void *host, gm_handle handle, Ref *ref) {
    return remote_ref_of(host, handle, ref);
}

static bool handle_of_ref(void *host, Ref ref, gm_handle *handle) {
    return remote_handle_of(host, ref, handle);
}

Naming remotes_naming(HostClient *host) {
    return (Naming){host->engine, host, ref_of_handle, handle_of_ref};
}

Session *host_client_session(HostClient *host) {
    Replica *replica = client_replica(host->client);
    if (!replica)
        return (void)FAIL(&host->engine->error, ERROR_REFUSED, "this client was made not to perceive"), NULL;
    client_advance(host->client, clock_now());
    return replica_session(replica);
}

static bool list(HostClient *host, Ref ref) {
    gm_handle handle;
    return remote_handle_of(host, ref, &handle) &&
           (ARRAY_PUSH(&host->engine->contents, handle) || FAIL_MEMORY(&host->engine->error));
}

static bool get_scene(gm_engine *engine, gm_handle handle, gm_client_scene *result, size_t size) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    const Session *session =
        host && need_struct(result, size, "the scene", &engine->error) ? host_client_session(host) : NULL;
    if (!session) return false;
    Viewpoint view = session->kind->viewpoint(session);
    gm_client_scene scene = {0};
    Refs carried = {0};
    bool ok = remote_handle_of(host, view.player, &scene.player) &&
              remote_handle_of(host, view.page, &scene.page) &&
              (session->kind->contents(session, view.player, &carried) || FAIL_MEMORY(&engine->error));
    engine->contents.count = 0;
    int32_t cursor = 0;
    for (Neighbour other;
         ok && scene.page && replica_next(client_replica(host->client), view.page_def, &cursor, &other);)
        ok = list(host, other.object);
    scene.object_count = engine->contents.count;
    for (int32_t i = 0; ok && i < carried.count; i++) ok = list(host, carried.items[i]);
    scene.carried_count = carried.count;
    scene.objects = engine->contents.items;
    scene.carried = scene.objects ? scene.objects + scene.object_count : NULL;
    ARRAY_FREE(&carried);
    if (ok) struct_write(result, size, &scene, sizeof scene);
    return ok;
}

gm_status gm_client_get_scene(gm_engine *engine, gm_handle client, gm_client_scene *scene, size_t size) {
    return API_CALL(engine, get_scene(engine, client, scene, size));
}

static bool get(gm_engine *engine, gm_handle handle, gm_handle object, const char *property,
                gm_value *value) {
    HostClient *host = engine_need(engine, handle, GM_HANDLE_CLIENT);
    Ref ref;
    if (!host || !remote_ref_of(host, object, &ref) || !need_name(property, "the property", &engine->error) ||
        !need_pointer(value, "the place for the value", &engine->error))
        return false;
    const Session *session = host_client_session(host);
    Naming naming = remotes_naming(host);
    return session && named_value_hand_over(&naming, session->kind->read(session, ref, property), value);
}

gm_status gm_client_get(gm_engine *engine, gm_handle client, gm_handle object, const char *property,
                        gm_value *value) {
    return API_CALL(engine, get(engine, client, object, property, value));
}
