libgame_la_SOURCES += \
	%D%/address.c \
	%D%/address.h \
	%D%/link.c \
	%D%/link.h \
	%D%/listener.c \
	%D%/module.h \
	%D%/secrets.c \
	%D%/secrets.h \
	%D%/trust.c \
	%D%/trust.h

if HAVE_NETLINK
pkglib_LTLIBRARIES += libgame-link.la
libgame_link_la_SOURCES = \
	libgame/base/error.c \
	libgame/base/table.c \
	libgame/base/text.c \
	libgame/base/thread.c \
	%D%/uv/certificate.c \
	%D%/uv/connection.c \
	%D%/uv/dial.c \
	%D%/uv/door.c \
	%D%/uv/hasher.c \
	%D%/uv/loop.c \
	%D%/uv/module.c \
	%D%/uv/ring.h \
	%D%/uv/sockets.c \
	%D%/uv/sockets.h \
	%D%/uv/state.h \
	%D%/uv/tls.c \
	%D%/uv/tls.h \
	%D%/uv/traffic.c
libgame_link_la_CPPFLAGS = $(AM_CPPFLAGS) $(NETLINK_CFLAGS)
libgame_link_la_LDFLAGS = $(MODULE_LINK)
libgame_link_la_LIBADD = $(NETLINK_LIBS)
endif
