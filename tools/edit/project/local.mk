tools_libedit_la_SOURCES += \
	%D%/copy.c \
	%D%/copy.h \
	%D%/attributes.c \
	%D%/contents.c \
	%D%/disk.c \
	%D%/elements.c \
	%D%/encoding.c \
	%D%/files.c \
	%D%/graft.c \
	%D%/history.c \
	%D%/matching.c \
	%D%/matching.h \
	%D%/names.c \
	%D%/nodes.c \
	%D%/parts.h \
	%D%/preview.c \
	%D%/preview.h \
	%D%/project.c \
	%D%/project.h \
	%D%/recovery.c \
	%D%/spacing.c \
	%D%/structure.c \
	%D%/words.c
