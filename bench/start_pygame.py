"""Shows a picture in a window as soon as pygame-ce can, and waits to be ended. Usage: PICTURE"""

import os
import sys

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # Or SDL loads OpenGL for the window's surface.
sys.modules["numpy"] = None  # type: ignore[assignment]  # As if it were not installed: it is slow to import.


def main() -> None:
    import pygame

    pygame.display.init()
    picture = pygame.image.load(sys.argv[1])
    pygame.display.set_mode(picture.get_size()).blit(picture, (0, 0))
    pygame.display.flip()
    while pygame.event.wait().type != pygame.QUIT:
        pygame.display.flip()


main()
