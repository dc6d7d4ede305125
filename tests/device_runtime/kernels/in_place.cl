kernel void brighten(read_write image2d_t image) {
    write_imagef(image, (int2)(0, 0), 2 * read_imagef(image, (int2)(0, 0)));
}
