#include "api/game.h"
