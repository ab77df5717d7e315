"""What a person's portrait is put together from."""

import msgspec


class Look(msgspec.Struct, frozen=True, kw_only=True):
    """Each field is the id of a part. One that this release does not know is drawn as the first."""

    age: str = ""
    skin: str = ""
    hair: str = ""
    hair_colour: str = ""
    beard: str = ""
    glasses: str = ""
    covering: str = ""
