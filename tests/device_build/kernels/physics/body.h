#pragma once
#include "units.h"

#ifndef MASS
#define MASS float
#endif

#ifndef HISTORY
#define HISTORY 2
#endif

typedef struct {
    int history[HISTORY];
    MASS mass;
} Body;
