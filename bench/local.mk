EXTRA_DIST += \
	%D%/armies.py \
	%D%/art.py \
	%D%/colors.py \
	%D%/contenders.py \
	%D%/driver.c \
	%D%/measure.py \
	%D%/memory.py \
	%D%/opening.py \
	%D%/peer.h \
	%D%/peer_pixman.c \
	%D%/peer_pygame.py \
	%D%/peer_sdl.c \
	%D%/programs.py \
	%D%/rows.py \
	%D%/run \
	%D%/scenes.py \
	%D%/sleepers.py \
	%D%/still.py \
	%D%/tour.py
