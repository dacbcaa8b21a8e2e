"""A Streamlit app with everyday widgets. Saving writes what they hold to saved.json."""

import datetime
import json
import pathlib

import streamlit as st

st.title("Expense claim")
team = st.sidebar.radio("Team", ["Sales", "Support", "Research"])
urgent = st.sidebar.toggle("Urgent")
claim, history = st.tabs(["Claim", "History"])

with claim:
    title = st.text_input("Title")
    city = st.selectbox("City", ["Lisbon", "Oslo", "Hangzhou", "Quito"])
    kinds = st.multiselect("Kinds", ["Hotel", "Meals", "Taxi", "Train"])
    nights = st.slider("Nights", 0, 30, 2)
    amount = st.number_input("Amount", 0, 5000, 100)
    day = st.date_input("Day", datetime.date(2025, 3, 10))
    receipt = st.file_uploader("Receipt")
    with st.expander("More"):
        note = st.text_area("Note")
        stars = st.feedback("stars")
    agreed = st.checkbox("I kept the receipts")
    if st.button("Save"):
        if not agreed:
            st.error("Confirm that you kept the receipts.")
        else:
            saved = dict(
                team=team,
                urgent=urgent,
                title=title,
                city=city,
                kinds=kinds,
                nights=nights,
                amount=amount,
                day=str(day),
                receipt=receipt and receipt.getvalue().decode(),
                note=note,
                stars=stars,
            )
            pathlib.Path("saved.json").write_text(json.dumps(saved))
            st.toast("Claim saved")

with history:
    st.table({"City": ["Oslo", "Quito"], "Amount": [420, 95]})
    st.download_button("Export", "City,Amount\nOslo,420\nQuito,95\n", "claims.csv")
