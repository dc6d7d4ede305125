kernel void scale(global flaot *x) {}
