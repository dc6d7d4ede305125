#include <element.h>
