/* ---- A contract's requirements and extents, for one range and size of work-group ---- */

static cl_int clu_check_requirement(clu_facts *facts, const clu_clause_info *clause) {
    clu_integer holds;
    cl_int status = clu_evaluate(facts, clause, &holds);
    if (status != CL_SUCCESS || holds.value) return status;
    return clu_refuse_clause(facts, CL_INVALID_VALUE, "its contract does not hold @");
}

static cl_int clu_check_extent(clu_facts *facts, const clu_clause_info *clause) {
    const clu_parameter_info *parameter = &facts->launch->info->parameters[clause->parameter];
    if (clu_lacks(facts->launch, clause->parameter)) return CL_SUCCESS;
    clu_integer extent;
    cl_int status = clu_evaluate(facts, clause, &extent);
    if (status != CL_SUCCESS) return status;
    const size_t needed = (size_t)extent.value;
    const char *unit = parameter->size ? "element" : "byte";
    const size_t length = parameter->kind == CLU_KIND_BUFFER
                              ? clu_length_of(facts->launch, clause->parameter)
                              : needed;
    if (length < needed)
        return clu_refuse_clause(facts, CL_INVALID_BUFFER_SIZE, "it needs %zu %s%s @ but has %zu",
                                 needed, unit, needed == 1 ? "" : "s", length);
    if (needed <= CLU_LARGEST_ORDINARY || facts->is_large) return CL_SUCCESS;
    return clu_refuse_clause(facts, CL_INVALID_BUFFER_SIZE,
                             "it needs %zu %ss @, which is past " CLU_NOT_LARGE, needed, unit);
}

/* The bytes of local memory that the contract gives a parameter. Its extents have been checked. */
static size_t clu_contract_bytes(clu_facts *facts, cl_uint index) {
    const clu_kernel_info *info = facts->launch->info;
    const size_t size = info->parameters[index].size ? info->parameters[index].size : 1;
    size_t most = 0;
    for (cl_uint i = 0; i < info->clause_count; i++) {
        const clu_clause_info *clause = &info->clauses[i];
        clu_integer extent;
        if (clause->rule == CLU_RULE_EXTENT && clause->parameter == index &&
            clu_applies(facts, clause) && clu_evaluate(facts, clause, &extent) == CL_SUCCESS &&
            (size_t)extent.value > most)
            most = (size_t)extent.value;
    }
    return most > SIZE_MAX / size ? SIZE_MAX : most * size;
}

CLU_COLD static cl_int clu_check_rule(clu_facts *facts, clu_rule rule) {
    const clu_kernel_info *info = facts->launch->info;
    cl_int status = CL_SUCCESS;
    for (cl_uint i = 0; i < info->clause_count && status == CL_SUCCESS; i++) {
        const clu_clause_info *clause = &info->clauses[i];
        if (clause->rule != rule || !clu_applies(facts, clause)) continue;
        status = rule == CLU_RULE_EXTENT ? clu_check_extent(facts, clause)
                                         : clu_check_requirement(facts, clause);
    }
    return status;
}

static cl_int clu_check_requirements_and_extents(clu_facts *facts) {
    if (cluHolds(facts, facts->launch->info->contract.accepts)) return CL_SUCCESS;
    const cl_int status = clu_check_rule(facts, CLU_RULE_REQUIRE);
    return status == CL_SUCCESS ? clu_check_rule(facts, CLU_RULE_EXTENT) : status;
}
