kernel void scale(global ELEMENT *x) {}
