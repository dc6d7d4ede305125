/// A measurement that is above the limit.
typedef struct {
    uint sensor;
    float value;
} Alarm;

/// Sends an alarm for each reading above `limit`.
kernel void detect(global const float *readings, float limit, write_only pipe Alarm alarms) {
    Alarm alarm = {get_global_id(0), readings[get_global_id(0)]};
    if (alarm.value > limit) write_pipe(alarms, &alarm);
}

/// Takes an alarm for each work-item while there are any, and appends it to `found`.
kernel void collect(read_only pipe Alarm alarms, global Alarm *found, global uint *count) {
    Alarm alarm;
    if (read_pipe(alarms, &alarm) == 0) found[atomic_inc(count)] = alarm;
}
