tools_libedit_la_SOURCES += \
	%D%/combinations.c \
	%D%/goods.c \
	%D%/item.c \
	%D%/items.h \
	%D%/pane.c \
	%D%/recipe.c \
	%D%/recipe.h \
	%D%/table.c \
	%D%/table.h \
	%D%/table_edit.c \
	%D%/table_paint.c \
	%D%/table_state.h
