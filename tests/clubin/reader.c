/* Drives the C reader. It includes the runtime, to check whole files without a device.
 *
 *   hash        the hash of each length up to 99
 *   list FILE   the metadata, as cluReadClubinInfo() gives it
 *   sweep FILE  a digit for each variant of the file: its clu_fallback. See damage.rs
 */
#include "clu.c"

static void print_hashes(void) {
    unsigned char bytes[100];
    for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (unsigned char)(i * 37);
    for (size_t size = 0; size < sizeof bytes; size++)
        printf("%016llx\n", (unsigned long long)clu_hash(size * size, bytes, size));
}

static int list(const char *path) {
    const clu_program_info *info = cluReadClubinInfo(path, NULL);
    if (!info) return printf("%s\n", cluGetLastError()), 1;
    printf("%s %s %s\n", info->name, info->standard, info->options);
    for (cl_uint k = 0; k < info->kernel_count; k++) {
        const clu_kernel_info *kernel = cluFindKernelInfo(info, info->kernels[k].name);
        const size_t *size = kernel->required_work_group_size;
        printf("%s %zu,%zu,%zu", kernel->name, size[0], size[1], size[2]);
        for (cl_uint i = 0; i < kernel->attribute_count; i++) printf(" %s", kernel->attributes[i]);
        printf("\n");
        for (cl_uint i = 0; i < kernel->parameter_count; i++) {
            const clu_parameter_info *p = &kernel->parameters[i];
            printf("  %s %s %s %d %d %d %u %zu\n", p->name, p->type_name, p->spelled_type,
                   (int)p->kind, (int)p->address_space, (int)p->access, p->qualifiers, p->size);
        }
    }
    cluReleaseClubinInfo(info);
    return 0;
}

/* In memory of its exact size, so that the sanitizer sees any read past the end. */
static unsigned char *copy_of(const clu_text *file, size_t size) {
    return (unsigned char *)memcpy(malloc(size), file->bytes, size);
}

static void judge(unsigned char *bytes, size_t size) {
    clu_refusal refusal = CLU_NO_REFUSAL;
    clu_clubin clubin;
    memset(&clubin, 0, sizeof clubin);
    int is_read = clu_read_clubin(bytes, size, &clubin, &refusal);
    putchar(is_read == (refusal.kind == CLU_FALLBACK_NONE) ? '0' + (int)refusal.kind : '?');
    clu_free_clubin(&clubin);
    clu_text_free(&refusal.reason);
    free(bytes);
}

static void sweep(const char *path) {
    clu_text file = CLU_EMPTY_TEXT;
    if (clu_append_file(&file, path) != 0) abort();
    size_t index_size = (size_t)clu_load_u64(clu_bytes_of(&file) + 24);
    for (size_t size = 0; size < file.size; size++) judge(copy_of(&file, size), size);
    for (size_t at = 0; at < file.size; at++) {
        unsigned char *bytes = copy_of(&file, file.size);
        bytes[at] ^= (unsigned char)(1 << at % 8);
        judge(bytes, file.size);
    }
    for (size_t at = 8; at < CLU_HEADER_SIZE + index_size; at++) {
        unsigned char *bytes = copy_of(&file, file.size);
        bytes[at] ^= 0x7F;
        clu_store(bytes + 40, clu_hash(0, bytes + CLU_HEADER_SIZE, index_size), 8);
        clu_store(bytes + 48, clu_hash(0, bytes, 48), 8);
        judge(bytes, file.size);
    }
    clu_text_free(&file);
}

int main(int count, char **arguments) {
    if (count == 2) print_hashes();
    else if (strcmp(arguments[1], "list") == 0) return list(arguments[2]);
    else sweep(arguments[2]);
    return 0;
}
