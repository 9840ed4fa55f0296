#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for accept4(). */
#include "net/link/uv/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    STREAM = SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC,
    BACKLOG = 4096,
    SPARE_FILES = 256,
    UNSENT_BYTES = 32 << 10
};

typedef union AnyAddress {
    struct sockaddr any;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
    struct sockaddr_un local;
} AnyAddress;

static void set(int socket, int level, int option, int value) {
    (void)setsockopt(socket, level, option, &value, sizeof value);
}

static int abandon(int socket) {
    int failure = -errno;
    if (socket >= 0) (void)close(socket);
    return failure;
}

/* A peer that vanishes without a word is found out in two minutes. The system holds little that it cannot
 * send, so a slow peer shows in its backlog, where it is bounded. */
static void tune(int socket) {
    set(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    set(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef __linux__
    set(socket, IPPROTO_TCP, TCP_KEEPIDLE, 60);
    set(socket, IPPROTO_TCP, TCP_KEEPINTVL, 15);
    set(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 120000);
    set(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
#endif
}

static int listen_at(const struct addrinfo *address) {
    int made = socket(address->ai_family, STREAM, 0);
    if (made < 0) return -errno;
    set(made, SOL_SOCKET, SO_REUSEADDR, 1);
    if (address->ai_family == AF_INET6) set(made, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    return bind(made, address->ai_addr, address->ai_addrlen) == 0 && listen(made, BACKLOG) == 0
               ? made
               : abandon(made);
}

static void write_bound(int socket, char bound[ADDRESS_BYTES]) {
    AnyAddress address = {0};
    char host[NUMERIC_HOST_BYTES] = "";
    (void)getsockname(socket, &address.any, &(socklen_t){sizeof address});
    (void)uv_ip_name(&address.any, host, sizeof host);
    if (address.any.sa_family == AF_INET6)
        (void)snprintf(bound, ADDRESS_BYTES, "[%s]:%d", host, ntohs(address.six.sin6_port));
    else
        (void)snprintf(bound, ADDRESS_BYTES, "%s:%d", host, ntohs(address.four.sin_port));
}

/* Of a name with both kinds of address, IPv4 is taken, since every client can reach that. */
int socket_listen(const Address *address, char bound[ADDRESS_BYTES]) {
    char port[16];
    (void)snprintf(port, sizeof port, "%d", address->port);
    struct addrinfo *found;
    if (getaddrinfo(address->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found) != 0 ||
        !found)
        return UV_EAI_NONAME;
    const struct addrinfo *chosen = found;
    while (chosen && chosen->ai_family != AF_INET) chosen = chosen->ai_next;
    int made = listen_at(chosen ? chosen : found);
    freeaddrinfo(found);
    if (made >= 0) write_bound(made, bound);
    return made;
}

/* A socket's path has room for about 100 bytes, so a longer one is reached through its open folder. */
static int reach_local(int socket, const char *path, bool binding) {
    AnyAddress address = {.local.sun_family = AF_UNIX};
    char *name = address.local.sun_path;
    size_t room = sizeof address.local.sun_path;
    const char *slash = strrchr(path, '/');
    int folder = -1, length = snprintf(name, room, "%s", path);
    if ((size_t)length >= room && slash) {
        char *above = strndup(path, (size_t)(slash - path));
        folder = above ? open(above, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
        free(above);
        if (folder < 0) return -1;
        length = snprintf(name, room, "/proc/self/fd/%d%s", folder, slash);
    }
    int result = -1;
    errno = ENAMETOOLONG;
    if ((size_t)length < room)
        result = binding ? bind(socket, &address.any, sizeof address.local)
                         : connect(socket, &address.any, sizeof address.local);
    if (folder >= 0) errno = -abandon(folder);
    return result;
}

/* Nobody can connect before listen(), and by then the mode is set. */
int socket_listen_local(const char *path) {
    struct stat old;
    if (lstat(path, &old) == 0 && S_ISSOCK(old.st_mode)) (void)unlink(path);
    int made = socket(AF_UNIX, STREAM, 0);
    return made >= 0 && reach_local(made, path, true) == 0 && chmod(path, S_IRUSR | S_IWUSR) == 0 &&
                   listen(made, BACKLOG) == 0
               ? made
               : abandon(made);
}

static void describe(AnyAddress *address, Peer *caller) {
    uint8_t *six = address->six.sin6_addr.s6_addr;
    if (address->any.sa_family == AF_INET6 && !IN6_IS_ADDR_V4MAPPED(&address->six.sin6_addr)) {
        caller->loopback = IN6_IS_ADDR_LOOPBACK(&address->six.sin6_addr);
        (void)uv_inet_ntop(AF_INET6, six, caller->address, sizeof caller->address);
        memset(six + 8, 0, 8);
        (void)uv_inet_ntop(AF_INET6, six, caller->origin, sizeof caller->origin);
        return;
    }
    const uint8_t *four = address->any.sa_family == AF_INET ? (uint8_t *)&address->four.sin_addr : six + 12;
    caller->loopback = memcmp(four, (uint8_t[]){127, 0, 0, 1}, 4) == 0;
    (void)uv_inet_ntop(AF_INET, four, caller->address, sizeof caller->address);
    memcpy(caller->origin, caller->address, sizeof caller->origin);
}

int socket_accept(int listening, Peer *caller) {
    AnyAddress address = {0};
    int made = accept4(listening, &address.any, &(socklen_t){sizeof address}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (made < 0) return -errno;
    if (address.any.sa_family == AF_UNIX) {
        caller->loopback = true;
    } else {
        tune(made);
        describe(&address, caller);
    }
    return made;
}

int socket_connect(const struct addrinfo *address) {
    int made = socket(address->ai_family, STREAM, 0);
    if (made < 0) return -errno;
    tune(made);
    return connect(made, address->ai_addr, address->ai_addrlen) == 0 || errno == EINPROGRESS ? made
                                                                                             : abandon(made);
}

int socket_connect_local(const char *path) {
    int made = socket(AF_UNIX, STREAM, 0);
    return made >= 0 && reach_local(made, path, false) == 0 ? made : abandon(made);
}

int socket_outcome(int socket) {
    int failure = 0;
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &failure, &(socklen_t){sizeof failure}) == 0 ? -failure
                                                                                                 : -errno;
}

void sockets_allow(int64_t count) {
    struct rlimit limit;
    rlim_t wanted = (rlim_t)(count + SPARE_FILES);
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    (void)setrlimit(RLIMIT_NOFILE, &limit);
}

uv_poll_t *socket_watcher(Loop *loop, int socket, void *owner) {
    uv_poll_t *watcher = malloc(sizeof *watcher);
    if (!watcher || uv_poll_init_socket(&loop->uv, watcher, socket) != 0) return free(watcher), NULL;
    watcher->data = owner;
    return watcher;
}

static void free_handle(uv_handle_t *handle) {
    free(handle);
}

void socket_close(int *socket, uv_poll_t **watcher) {
    if (*watcher) uv_close((uv_handle_t *)*watcher, free_handle);
    if (*socket >= 0) (void)close(*socket);
    *watcher = NULL;
    *socket = -1;
}
