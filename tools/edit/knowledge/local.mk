tools_libedit_la_SOURCES +=
