"""A Streamlit dashboard. Its grid is drawn on a canvas. What it holds is written to shown.json on each run."""

import pandas as pd
import streamlit as st

CITIES = ["Lisbon", "Oslo", "杭州", "Quito"]
orders = pd.DataFrame(
    {
        "Order": f"A-{n}",
        "City": CITIES[n % 4],
        "Amount": n * 37 % 1000,
        "Note": "" if n % 3 else f'Call, ask for "{n}"',
        **{f"Week {week}": n + week for week in range(1, 13)},
    }
    for n in range(400)
)

st.title("Orders")
least = st.slider("Least amount", 0, 1000, 0, 50)
city = st.selectbox("City", ["All", *CITIES])
shown = orders[(orders.Amount >= least) & ((orders.City == city) | (city == "All"))]
st.dataframe(shown, hide_index=True)
shown.to_json("shown.json", orient="records")
