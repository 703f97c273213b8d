"""Damage for fuzzing a reader with."""


def mutated(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        match random.randrange(4):
            case 0:
                del data[at : at + random.choice([1, 2, 10, 1000])]
            case 1:
                data[at : at + 1] = random.randbytes(1)
            case 2:
                data[at:at] = random.choices(b'*.?x019h\n\r ,;:"[]{}#-um', k=random.randint(1, 3))
            case 3:
                data[at:at] = data[random.randrange(at + 1) : at]
    return bytes(data)
