"""Printing figures beside their targets."""


def ratio(name, ours, other, unit, most=None, least=None):
    """`other` is None if the peer is not installed."""
    if other is None:
        print(f"{name:<52}{ours:>11,.1f} {unit:<5} (no peer to compare with)")
        return
    share = ours / other
    if most:
        met = share <= most
        target = f"at most {most}"
    else:
        met = share >= least
        target = f"at least {least}"
    print(f"{name:<52}{ours:>11,.1f} /{other:>11,.1f} {unit:<5} = {share:5.2f}  {target}: {_verdict(met)}")


def figure(name, value, unit, most=None):
    target = "" if most is None else f"at most {most}: {_verdict(value <= most)}"
    print(f"{name:<52}{value:>11,.2f} {unit:<27} {target}", flush=True)


def _verdict(met):
    return "met" if met else "MISSED"
