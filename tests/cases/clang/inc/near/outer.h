#include "deep/asks.h"
