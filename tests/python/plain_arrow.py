"""Reads an Arrow stream with ctypes alone, as its specification says."""
import ctypes
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_int64, c_void_p

NUMBERS = {"i": ctypes.c_int32, "l": c_int64, "g": ctypes.c_double}


class Schema(ctypes.Structure):
    pass


class Array(ctypes.Structure):
    pass


class Stream(ctypes.Structure):
    _fields_ = [("get_schema", CFUNCTYPE(c_int, c_void_p, c_void_p)),
                ("get_next", CFUNCTYPE(c_int, c_void_p, c_void_p)),
                ("get_last_error", CFUNCTYPE(c_char_p, c_void_p)),
                ("release", CFUNCTYPE(None, c_void_p)), ("own", c_void_p)]


Schema._fields_ = [
    ("format", c_char_p), ("name", c_char_p), ("metadata", c_char_p),
    ("flags", c_int64), ("n_children", c_int64),
    ("children", POINTER(POINTER(Schema))), ("dictionary", c_void_p),
    ("release", CFUNCTYPE(None, c_void_p)), ("own", c_void_p)]
Array._fields_ = [
    *((name, c_int64) for name in
      ("length", "null_count", "offset", "n_buffers", "n_children")),
    ("buffers", POINTER(c_void_p)), ("children", POINTER(POINTER(Array))),
    ("dictionary", c_void_p), ("release", CFUNCTYPE(None, c_void_p)),
    ("own", c_void_p)]

pointer_in = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi))


def moved(struct):
    copy = type(struct).from_buffer_copy(struct)
    struct.release = type(struct.release)()
    return copy


def release(struct):
    struct.release(ctypes.addressof(struct))
    assert not struct.release


def open_stream(table):
    capsule = table.__arrow_c_stream__()
    return moved(Stream.from_address(pointer_in(capsule,
                                                b"arrow_array_stream")))


def call(stream, method, out):
    if getattr(stream, method)(ctypes.addressof(stream),
                               ctypes.addressof(out)):
        raise OSError(stream.get_last_error(ctypes.addressof(stream)).decode())
    return out


def buffer(array, index, kind, count):
    return (kind * count).from_address(array.buffers[index])[:]


def bits(array, index):
    packed = buffer(array, index, ctypes.c_uint8, (array.length + 7) // 8)
    return [bool(packed[at // 8] >> at % 8 & 1) for at in range(array.length)]


def values(schema, array):
    kind = schema.format.decode()
    assert array.n_buffers == (3 if kind == "u" else 2) and not array.offset
    if kind == "b":
        cells = bits(array, 1)
    elif kind in NUMBERS:
        cells = buffer(array, 1, NUMBERS[kind], array.length)
    else:
        ends = buffer(array, 1, ctypes.c_int32, array.length + 1)
        items = (ctypes.string_at(array.buffers[2], ends[-1]) if kind == "u"
                 else values(schema.children[0][0], array.children[0][0]))
        assert len(items) == ends[-1]
        cells = [items[start:end] for start, end in zip(ends, ends[1:])]
        cells = list(map(bytes.decode, cells)) if kind == "u" else cells
    valid = bits(array, 0) if array.buffers[0] else [True] * array.length
    assert valid.count(False) == array.null_count
    return [cell if is_valid else None for cell, is_valid in zip(cells, valid)]


def rows(table):
    """Every other batch is read late, from columns that were moved out."""
    stream = open_stream(table)
    schema = call(stream, "get_schema", Schema())
    fields = [schema.children[i][0] for i in range(schema.n_children)]
    batches = []
    try:
        while (batch := call(stream, "get_next", Array())).release:
            columns = [batch.children[i][0] for i in range(len(fields))]
            batches.append(list(map(moved, columns)) if len(batches) % 2
                           else list(map(values, fields, columns)))
            release(batch)
    finally:
        release(stream)
    for late in batches[1::2]:
        read = list(map(values, fields, late))
        for column in late:
            release(column)
        late[:] = read
    names = [field.name.decode() for field in fields]
    release(schema)
    return [dict(zip(names, row)) for batch in batches for row in zip(*batch)]
