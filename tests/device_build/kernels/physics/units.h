#pragma once

int units(void)
{
#ifdef BROKEN
    return missing_unit;
#else
    return 3;
#endif
}
