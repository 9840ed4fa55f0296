tools_libedit_la_SOURCES += \
	%D%/arrange.c \
	%D%/completion.c \
	%D%/condition.c \
	%D%/event_pane.c \
	%D%/events.h \
	%D%/finder.c \
	%D%/highlight.c \
	%D%/line_form.c \
	%D%/marks.c \
	%D%/messages.c \
	%D%/offers.c \
	%D%/outline.c \
	%D%/outline.h \
	%D%/script_model.c \
	%D%/script_model.h \
	%D%/sentence.c \
	%D%/sentence.h \
	%D%/sheet.c \
	%D%/sheet_input.c \
	%D%/slots.c \
	%D%/steps.c \
	%D%/typed.c
